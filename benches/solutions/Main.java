// A plain, right solution to whichever problem is named here.
import java.util.*;

public class Main {
    static final String PROBLEM = "fire";
    static final String SYMBOLS = Map.of("fire", "@*#", "slikar", "S*X", "monsters", "AM#").getOrDefault(PROBLEM, "JF#");
    static final String LOST = Map.of("slikar", "KAKTUS", "monsters", "NO").getOrDefault(PROBLEM, "IMPOSSIBLE");
    static final int[] DOWN = {-1, 1, 0, 0}, ACROSS = {0, 0, -1, 1};
    static final int NEVER = 1_000_000_000;
    static char[][] grid;
    static int height, width;
    static int[] goal;

    static boolean isInside(int y, int x) {
        return y >= 0 && y < height && x >= 0 && x < width;
    }

    // The fire's times; or, given those, the person's times up to the goal.
    static int[][] spread(char symbol, int[][] fire) {
        int[][] times = new int[height][width];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                times[y][x] = grid[y][x] == symbol ? 0 : NEVER;
                if (times[y][x] == 0) queue.add(new int[] {y, x});
            }
        while ((goal = queue.poll()) != null) {
            int y = goal[0], x = goal[1], second = times[y][x] + 1;
            boolean isOnEdge = !isInside(y - 1, x - 1) || !isInside(y + 1, x + 1);
            if (fire != null && (PROBLEM.equals("slikar") ? grid[y][x] == 'D' : isOnEdge)) break;
            for (int d = 0; d < 4; d++) {
                int v = y + DOWN[d], u = x + ACROSS[d];
                if (!isInside(v, u) || times[v][u] != NEVER || grid[v][u] == SYMBOLS.charAt(2)) continue;
                if (fire == null ? grid[v][u] != 'D' : second < fire[v][u]) {
                    times[v][u] = second;
                    queue.add(new int[] {v, u});
                }
            }
        }
        return times;
    }

    static String routeTo(int y, int x, int[][] times) {
        StringBuilder letters = new StringBuilder();
        for (int d = 0; times[y][x] > 0; d = (d + 1) % 4)
            if (isInside(y - DOWN[d], x - ACROSS[d]) && times[y - DOWN[d]][x - ACROSS[d]] == times[y][x] - 1) {
                letters.append("UDLR".charAt(d));
                y -= DOWN[d];
                x -= ACROSS[d];
            }
        return letters.reverse().toString();
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int cases = Set.of("fire", "fire-uva").contains(PROBLEM) ? in.nextInt() : 1; cases > 0; cases--) {
            int first = in.nextInt(), other = in.nextInt();
            height = PROBLEM.equals("fire") ? other : first;
            width = first + other - height;
            grid = new char[height][];
            for (int y = 0; y < height; y++) grid[y] = in.next().toCharArray();
            int[][] walk = spread(SYMBOLS.charAt(0), spread(SYMBOLS.charAt(1), null));
            if (goal == null) System.out.println(LOST);
            else if (PROBLEM.equals("monsters"))
                System.out.println("YES\n" + walk[goal[0]][goal[1]] + "\n" + routeTo(goal[0], goal[1], walk));
            else System.out.println(walk[goal[0]][goal[1]] + (PROBLEM.equals("slikar") ? 0 : 1));
        }
    }
}
