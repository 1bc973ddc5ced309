package example;

public final class Words {
    private Words() {}

    public static int count(String text) {
        return text.isEmpty() ? none() : text.split(" ", -1).length;
    }

    public static String shout(String text) {
        return text + "!";
    }

    private static int none() {
        return 0;
    }
}
