// BOJ 5427 in two passes: first find when each cell catches fire, then move the person.
// BOJ 5427을 두 번의 탐색으로 푼다. 칸마다 불이 붙는 시각을 먼저 구하고, 그다음 사람을 움직인다.
import java.util.*;

class Main {
    static final int NEVER = 1_000_000_000;
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1};
    static int height, width;
    static char[][] grid;

    static int[][] fireTimes() {
        int[][] fire = new int[height][width];
        for (int[] row : fire) Arrays.fill(row, NEVER);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                if (grid[y][x] == '*') {
                    // Every fire goes into the queue, with second 0.
                    // 처음부터 있는 불은 모두 0초라고 적고 큐에 넣는다.
                    fire[y][x] = 0;
                    queue.add(new int[] {y, x});
                }
        while (!queue.isEmpty()) {
            // Take the burning cell at the front of the queue.
            // 큐의 맨 앞에서 불붙은 칸을 꺼낸다.
            int[] cell = queue.remove();
            int y = cell[0], x = cell[1];
            for (int d = 0; d < 4; d++) {
                int ny = y + DY[d], nx = x + DX[d];
                if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
                if (grid[ny][nx] == '#' || fire[ny][nx] != NEVER) continue;
                // This neighbour has no number yet. It gets the taken cell's number plus 1, and joins the queue.
                // 아직 숫자가 없는 이웃 칸이므로, 꺼낸 칸의 숫자에 1을 더해 적고 큐에 넣는다.
                fire[ny][nx] = fire[y][x] + 1;
                queue.add(new int[] {ny, nx});
            }
        }
        return fire;
    }

    static int escapeTime(int[][] fire) {
        int[][] person = new int[height][width];
        for (int[] row : person) Arrays.fill(row, NEVER);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                if (grid[y][x] == '@') {
                    // The person's cell goes into a new queue, with second 0.
                    // 사람이 서 있는 칸에 0초라고 적고 새 큐에 넣는다.
                    person[y][x] = 0;
                    queue.add(new int[] {y, x});
                }
        while (!queue.isEmpty()) {
            // Take the next cell that the person can reach.
            // 사람이 갈 수 있는 칸을 큐의 맨 앞에서 꺼낸다.
            int[] cell = queue.remove();
            int y = cell[0], x = cell[1], second = person[y][x] + 1;
            if (y == 0 || y == height - 1 || x == 0 || x == width - 1)
                // This cell is on the edge, so one more step leads out.
                // 가장자리 칸이므로 한 걸음만 더 가면 탈출한다.
                return second;
            for (int d = 0; d < 4; d++) {
                int ny = y + DY[d], nx = x + DX[d];
                if (grid[ny][nx] == '#' || person[ny][nx] != NEVER || second >= fire[ny][nx]) continue;
                // The person gets to this neighbour before the fire, so it joins the queue.
                // 사람이 불보다 먼저 닿는 이웃 칸이므로 큐에 넣는다.
                person[ny][nx] = second;
                queue.add(new int[] {ny, nx});
            }
        }
        // The queue is empty, so there is no way out.
        // 큐가 비었으므로 탈출할 길이 없다.
        return NEVER;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            // The width comes first.
            // 너비가 먼저 주어진다.
            width = in.nextInt();
            height = in.nextInt();
            grid = new char[height][];
            for (int y = 0; y < height; y++) grid[y] = in.next().toCharArray();
            int answer = escapeTime(fireTimes());
            System.out.println(answer == NEVER ? "IMPOSSIBLE" : String.valueOf(answer));
        }
    }
}
