// expect: clean
// The file, the class and the package all have different names.
package contest.week3;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Boj5427 {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static String race(char[][] grid) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (char mover : new char[] {'*', '@'})
            for (int y = 0; y < grid.length; y++)
                for (int x = 0; x < grid[y].length; x++)
                    if (grid[y][x] == mover) queue.add(new int[] {y, x, 0});
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            char mover = grid[here[0]][here[1]];
            for (int[] step : STEPS) {
                int y = here[0] + step[0], x = here[1] + step[1];
                if (y < 0 || x < 0 || y >= grid.length || x >= grid[y].length) {
                    if (mover == '@') return Integer.toString(here[2] + 1);
                } else if (grid[y][x] == '.') {
                    grid[y][x] = mover;
                    queue.add(new int[] {y, x, here[2] + 1});
                }
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            char[][] grid = new char[Integer.parseInt(in.readLine().split(" ")[1])][];
            for (int y = 0; y < grid.length; y++) grid[y] = in.readLine().toCharArray();
            System.out.println(race(grid));
        }
    }
}
