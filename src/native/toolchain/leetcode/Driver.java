import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Is given the names of the solution's classes. Editors' plug-ins nest them, and people rename them. */
class LeetCodeDriver {
    public static void main(String[] classes) throws Throwable {
        Method method = find(classes);
        method.setAccessible(true);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String array; (array = input.readLine()) != null && array.startsWith("[["); ) {
            String[] rows = array.substring(2, array.length() - 2).split("\\],\\[");
            int[][] grid = new int[rows.length][(rows[0].length() + 1) / 2];
            for (int row = 0; row < grid.length; row++)
                for (int column = 0; column < grid[row].length; column++)
                    grid[row][column] = rows[row].charAt(2 * column) - '0';
            try {
                System.out.println("\nreturned: " + method.invoke(make(method.getDeclaringClass()), (Object) grid));
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
        }
    }

    static Method find(String[] classes) throws ReflectiveOperationException {
        for (String name : classes)
            for (Method method : Class.forName(name).getDeclaredMethods())
                if (method.getName().equals("maximumMinutes") && method.getParameterCount() == 1) return method;
        throw new NoSuchMethodException("maximumMinutes(int[][])");
    }

    /** An inner class takes its outer one. */
    static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0
            ? constructor.newInstance()
            : constructor.newInstance(make(type.getEnclosingClass()));
    }
}
