// BOJ 5427 in two passes: first find when each cell catches fire, then move the person.
// BOJ 5427을 두 번의 탐색으로 푼다. 칸마다 불이 붙는 시각을 먼저 구하고, 그다음 사람을 움직인다.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
const int NEVER = 1000000000;
const int DY[4] = {-1, 1, 0, 0}, DX[4] = {0, 0, -1, 1};
int height, width;
vector<string> grid;

vector<vector<int>> fire_times() {
    vector<vector<int>> fire(height, vector<int>(width, NEVER));
    queue<pair<int, int>> cells;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (grid[y][x] == '*') {
                // Every fire goes into the queue, with second 0.
                // 처음부터 있는 불은 모두 0초라고 적고 큐에 넣는다.
                fire[y][x] = 0;
                cells.push({y, x});
            }
    while (!cells.empty()) {
        // Take the burning cell at the front of the queue.
        // 큐의 맨 앞에서 불붙은 칸을 꺼낸다.
        auto [y, x] = cells.front();
        cells.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + DY[d], nx = x + DX[d];
            if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
            if (grid[ny][nx] == '#' || fire[ny][nx] != NEVER) continue;
            // This neighbour has no number yet. It gets the taken cell's number plus 1, and joins the queue.
            // 아직 숫자가 없는 이웃 칸이므로, 꺼낸 칸의 숫자에 1을 더해 적고 큐에 넣는다.
            fire[ny][nx] = fire[y][x] + 1;
            cells.push({ny, nx});
        }
    }
    return fire;
}

int escape_time(const vector<vector<int>>& fire) {
    vector<vector<int>> person(height, vector<int>(width, NEVER));
    queue<pair<int, int>> cells;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (grid[y][x] == '@') {
                // The person's cell goes into a new queue, with second 0.
                // 사람이 서 있는 칸에 0초라고 적고 새 큐에 넣는다.
                person[y][x] = 0;
                cells.push({y, x});
            }
    while (!cells.empty()) {
        // Take the next cell that the person can reach.
        // 사람이 갈 수 있는 칸을 큐의 맨 앞에서 꺼낸다.
        auto [y, x] = cells.front();
        cells.pop();
        int second = person[y][x] + 1;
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
            cells.push({ny, nx});
        }
    }
    // The queue is empty, so there is no way out.
    // 큐가 비었으므로 탈출할 길이 없다.
    return NEVER;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        // The width comes first.
        // 너비가 먼저 주어진다.
        cin >> width >> height;
        grid.resize(height);
        for (string& row : grid) cin >> row;
        int answer = escape_time(fire_times());
        cout << (answer == NEVER ? "IMPOSSIBLE" : to_string(answer)) << '\n';
    }
}
