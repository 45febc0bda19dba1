// expect: clean
// The person's lead at the safehouse, less one unless a neighbour of it has a greater lead.
class Solution {
    vector<vector<int>> times(vector<vector<int>>& grid, queue<pair<int, int>> todo) {
        int height = grid.size(), width = grid[0].size(), steps[] = {0, 1, 0, -1, 0};
        vector<vector<int>> time(height, vector<int>(width, -1));
        for (auto sources = todo; !sources.empty(); sources.pop()) time[sources.front().first][sources.front().second] = 0;
        for (; !todo.empty(); todo.pop()) {
            auto [y, x] = todo.front();
            for (int way = 0; way < 4; way++) {
                int v = y + steps[way], u = x + steps[way + 1];
                if (v < 0 || u < 0 || v >= height || u >= width || grid[v][u] == 2 || time[v][u] >= 0) continue;
                time[v][u] = time[y][x] + 1;
                todo.push({v, u});
            }
        }
        return time;
    }

public:
    int maximumMinutes(vector<vector<int>>& grid) {
        int y = grid.size() - 1, x = grid[0].size() - 1;
        queue<pair<int, int>> start({{0, 0}}), fires;
        for (int v = 0; v <= y; v++)
            for (int u = 0; u <= x; u++)
                if (grid[v][u] == 1) fires.push({v, u});
        auto person = times(grid, start), fire = times(grid, fires);
        cout << person[y][x];
        if (person[y][x] < 0) return -1;
        if (fire[y][x] < 0) return 1e9;
        int lead = fire[y][x] - person[y][x];
        if (lead < 0) return -1;
        auto is_clear = [&](int v, int u) { return person[v][u] >= 0 && person[v][u] + lead < fire[v][u]; };
        return is_clear(y - 1, x) || is_clear(y, x - 1) ? lead : lead - 1;
    }
};

int main() {}
