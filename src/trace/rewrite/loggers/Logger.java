// It follows the solution, so it can import nothing.
final class FireEscapeLogger {
    static final int[] counts = new int[1 << 16];
    static int total;
    static long sampled = System.nanoTime();

    static int fire_escape_probe(int probe, int value) { if (isDue(probe)) log(probe, value); return value; }
    static long fire_escape_probe(int probe, long value) { if (isDue(probe)) log(probe, value); return value; }
    static char fire_escape_probe(int probe, char value) { if (isDue(probe)) log(probe, value); return value; }
    static byte fire_escape_probe(int probe, byte value) { if (isDue(probe)) log(probe, value); return value; }
    static short fire_escape_probe(int probe, short value) { if (isDue(probe)) log(probe, value); return value; }
    static double fire_escape_probe(int probe, double value) { if (isDue(probe)) log(probe, value); return value; }
    static boolean fire_escape_probe(int probe, boolean value) { if (isDue(probe)) log(probe, value); return value; }
    static <T> T fire_escape_probe(int probe, T value) { if (isDue(probe)) log(probe, value); return value; }

    static boolean isDue(int probe) {
        long milliseconds = (System.nanoTime() - sampled) / 1_000_000;
        if (milliseconds > 5) {
            System.err.print(new StringBuilder("\2").append(probe).append(' ').append(milliseconds).append('\n'));
            sampled = System.nanoTime();
        }
        return counts[probe] < 2000 && total < 40000;
    }

    static void log(int probe, Object value) {
        counts[probe]++;
        total++;
        StringBuilder record = new StringBuilder("\1").append(probe).append(' ');
        addWords(record, value, 0);
        System.err.print(record.append('\n'));
    }

    static void addWords(StringBuilder record, Object value, int depth) {
        if (value instanceof Number || value instanceof Boolean) {
            record.append(value).append(' ');
        } else if (value instanceof Character || value instanceof String) {
            String text = value.toString();
            if (text.length() == 1 && text.charAt(0) < ' ') record.append((int) text.charAt(0)).append(' ');
            else if (text.length() == 1) record.append('\'').append(text).append("' ");
            else if (text.length() <= 40) record.append(text.replaceAll("[^-0-9]+", " ")).append(' ');
        } else if (value != null && depth < 2) {
            for (Object part : parts(value)) addWords(record, part, depth + 1);
        }
    }

    /** The items of a short array or list, or the fields of an object. */
    static java.util.List<?> parts(Object value) {
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int at = 0; at < length && length <= 6; at++) parts.add(java.lang.reflect.Array.get(value, at));
        } else if (value instanceof java.util.List) {
            if (((java.util.List<?>) value).size() <= 6) return (java.util.List<?>) value;
        } else {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                try {
                    if (value.getClass().getClassLoader() != null) field.setAccessible(true);
                    parts.add(field.get(value));
                } catch (IllegalAccessException closed) {
                    // A class of the library shows only its public fields.
                }
            }
        }
        return parts;
    }
}
