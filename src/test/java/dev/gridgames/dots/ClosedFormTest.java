package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.dots.endgame.Census;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClosedFormTest {
    private static final List<Component> KINDS = List.of(
            new Component(false, 1),
            new Component(false, 2),
            new Component(false, 3),
            new Component(false, 4),
            new Component(false, 5),
            new Component(false, 9),
            new Component(true, 4),
            new Component(true, 6),
            new Component(true, 8),
            new Component(true, 14));

    /** One more than the most of each kind. */
    private static final int[] RADIX = {3, 3, 6, 3, 3, 3, 7, 5, 2, 3};

    @Test
    void agreesWithTheRecurrenceThatTriesEveryComponent() {
        int mixes = 1;
        for (int radix : RADIX) {
            mixes *= radix;
        }
        int[] margins = new int[mixes];
        for (int mix = 1; mix < mixes; mix++) {
            int[] counts = new int[KINDS.size()];
            int boxes = 0;
            int chains = 0;
            int loops = 0;
            margins[mix] = Integer.MIN_VALUE;
            for (int kind = 0, place = 1; kind < counts.length; place *= RADIX[kind++]) {
                Component component = KINDS.get(kind);
                counts[kind] = mix / place % RADIX[kind];
                boxes += counts[kind] * component.length();
                chains += component.loop() ? 0 : counts[kind];
                loops += component.loop() ? counts[kind] : 0;
                if (counts[kind] > 0) {
                    int opened = Endgames.opening(component.loop(), component.length(), margins[mix - place]);
                    margins[mix] = Math.max(margins[mix], opened);
                }
            }
            Census census = new Census(boxes, chains, counts[0], counts[1], counts[2], loops, counts[6]);
            assertThat(ClosedForm.margin(census)).as(census::toString).isEqualTo(margins[mix]);
        }
    }
}
