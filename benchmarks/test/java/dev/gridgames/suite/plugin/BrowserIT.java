package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.report.Output;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Loads the report in a real browser: wide and narrow, light and dark. */
class BrowserIT {
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");
    private static final String CLIPPED = """
            const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
                || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
            const box = element => element.getBoundingClientRect();
            const clipped = [...document.querySelectorAll('svg text')]
                .filter(text => text.textContent.trim() && outside(box(text), box(text.closest('figure'))));
            const overflowing = [...document.querySelectorAll('td, th, p, dd, pre, li, svg')]
                .filter(element => !element.closest('.scroll'))
                .filter(element => box(element).right > document.documentElement.clientWidth + 1);
            const broken = [...document.querySelectorAll('a[href^="#"]')]
                .filter(link => !document.getElementById(link.hash.slice(1)));
            return [...clipped, ...overflowing, ...broken].map(element => element.textContent.slice(0, 60));
            """;

    @Test
    void theReportHasNoErrorRequestOrClippedLabel() throws IOException {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(
                Boolean.getBoolean("browser.required") || (browser.isPresent() && driver.isPresent()),
                "Skipped: chromium and chromedriver are not both on the PATH");
        ChromeDriver chrome;
        try {
            chrome = start(browser.orElseThrow(), driver.orElseThrow());
        } catch (WebDriverException notStarted) {
            assumeTrue(
                    Boolean.getBoolean("browser.required"),
                    "Skipped: the browser does not start: " + notStarted.getRawMessage());
            throw notStarted;
        }
        try {
            for (String run : List.of(
                    "results/reference",
                    "results/races/dots-search",
                    "benchmarks/test/resources/format-3",
                    "benchmarks/test/resources/format-2",
                    "benchmarks/test/resources/format-1")) {
                Path folder = Path.of("target/browser-test").toAbsolutePath();
                Output.render(Archive.read(Path.of(run), new GameSuites()), "gridgames", Path.of(run), folder);
                String page = folder.resolve("report.html").toUri().toString();
                chrome.get(page);
                assertThat((Long) chrome.executeScript("return document.documentElement.scrollHeight"))
                        .isBetween(300L, 4900L);
                chrome.executeScript("document.querySelectorAll('details').forEach(section => section.open = true)");
                look(chrome, 1280, "light", "rgb(0, 0, 0)");
                look(chrome, 1280, "dark", "rgb(255, 255, 255)");
                look(chrome, 360, "light", "rgb(0, 0, 0)");
                look(chrome, 360, "dark", "rgb(255, 255, 255)");
                assertThat(chrome.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
                assertThat(chrome.manage().logs().get(LogType.PERFORMANCE).getAll())
                        .map(entry -> entry.getMessage())
                        .filteredOn(event ->
                                event.contains("\"Network.requestWillBeSent\"") && event.contains("report.html"))
                        .hasSize(1);
            }
        } finally {
            chrome.quit();
        }
    }

    private static void look(ChromeDriver chrome, int width, String scheme, String ink) {
        chrome.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        chrome.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        assertThat((List<?>) chrome.executeScript(CLIPPED))
                .as("clipped at %d", width)
                .isEmpty();
        assertThat(chrome.executeScript(
                        "return getComputedStyle(document.querySelector('svg text') ?? document.body).color"))
                .isEqualTo(ink);
    }

    private static ChromeDriver start(File browser, File driver) {
        // It warns that it has no typed DevTools bindings, which this test does not use.
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static Optional<File> onPath(String... names) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
