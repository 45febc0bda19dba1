// BOJ 5427 in lockstep: in each second the fire moves, and then the person does.
// BOJ 5427을 번갈아 움직여서 푼다. 1초마다 불이 먼저 움직이고, 그다음 사람이 움직인다.
import java.util.*;

class Main {
    static final int NEVER = 1_000_000_000;
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1};
    static int height, width;
    static char[][] grid;

    static int escapeTime() {
        Queue<int[]> fireQueue = new ArrayDeque<>(), personQueue = new ArrayDeque<>();
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                if (grid[y][x] == '*')
                    // Every fire goes into the fire's queue.
                    // 처음부터 있는 불은 모두 불의 큐에 넣는다.
                    fireQueue.add(new int[] {y, x});
                if (grid[y][x] == '@')
                    // The person's cell goes into the person's queue.
                    // 사람이 서 있는 칸은 사람의 큐에 넣는다.
                    personQueue.add(new int[] {y, x});
            }
        int second = 0;
        while (!personQueue.isEmpty()) {
            // A new second begins. The fire moves first, so it wins a tie.
            // 1초가 더 흐른다. 불이 먼저 움직이므로, 동시에 닿는 칸은 불이 차지한다.
            second++;
            for (int count = fireQueue.size(); count > 0; count--) {
                // Take one of the cells that caught fire a second ago.
                // 1초 전에 이미 불이 붙어 있던 칸을 큐에서 꺼낸다.
                int[] cell = fireQueue.remove();
                int y = cell[0], x = cell[1];
                for (int d = 0; d < 4; d++) {
                    int ny = y + DY[d], nx = x + DX[d];
                    if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
                    if (grid[ny][nx] == '#' || grid[ny][nx] == '*') continue;
                    // This neighbour catches fire, and joins the queue. It will spread in the next second.
                    // 이 이웃 칸에 불 표시를 하고 큐에 넣는다. 이 불은 1초 뒤에 번진다.
                    grid[ny][nx] = '*';
                    fireQueue.add(new int[] {ny, nx});
                }
            }
            for (int count = personQueue.size(); count > 0; count--) {
                // Take one of the cells that the person reached a second ago.
                // 1초 전에 사람이 닿은 칸을 큐에서 꺼낸다.
                int[] cell = personQueue.remove();
                int y = cell[0], x = cell[1];
                if (y == 0 || y == height - 1 || x == 0 || x == width - 1)
                    // This cell is on the edge, so the person steps out in this second.
                    // 가장자리 칸이므로 지금 밖으로 나간다.
                    return second;
                for (int d = 0; d < 4; d++) {
                    int ny = y + DY[d], nx = x + DX[d];
                    if (grid[ny][nx] != '.') continue;
                    // This neighbour is still empty floor, so the person marks it, and it joins the queue.
                    // 아직 비어 있는 이웃 칸이므로 사람 표시를 하고 큐에 넣는다.
                    grid[ny][nx] = '@';
                    personQueue.add(new int[] {ny, nx});
                }
            }
        }
        // The person's queue is empty, so there is no way out.
        // 사람의 큐가 비었으므로 탈출할 길이 없다.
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
            int answer = escapeTime();
            System.out.println(answer == NEVER ? "IMPOSSIBLE" : String.valueOf(answer));
        }
    }
}
