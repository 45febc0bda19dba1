// One search from all fires records when each cell ignites. A second walks the person through
// cells that are reached strictly earlier.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

@PROBLEM@
const int NEVER = 1000000000;
const int DOWN[] = {-1, 1, 0, 0}, ACROSS[] = {0, 0, -1, 1};

struct Step {
    int row, column, second;
};

static void solve() {
    int width, height;
    WIDTH_FIRST ? std::cin >> width >> height : std::cin >> height >> width;
    std::vector<std::string> map(height);
    for (std::string& row : map) std::cin >> row;
    auto inside = [&](int row, int column) { return row >= 0 && row < height && column >= 0 && column < width; };

    std::vector<std::vector<int>> ignites(height, std::vector<int>(width, NEVER));
    std::deque<Step> fire, person;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            if (map[row][column] == PERSON) person.push_back({row, column, 0});
            if (map[row][column] == FIRE) ignites[row][column] = 0, fire.push_back({row, column, 0});
        }
    for (; !fire.empty(); fire.pop_front())
        for (int way = 0; way < 4; way++) {
            int row = fire.front().row + DOWN[way], column = fire.front().column + ACROSS[way];
            if (!inside(row, column) || map[row][column] == WALL || map[row][column] == DOOR) continue;
            if (ignites[row][column] != NEVER) continue;
            ignites[row][column] = fire.front().second + 1;
            fire.push_back({row, column, ignites[row][column]});
        }

    std::vector<std::vector<int>> entered_by(height, std::vector<int>(width, -1));
    while (!person.empty()) {
        Step here = person.front();
        person.pop_front();
        for (int way = 0; way < 4; way++) {
            int row = here.row + DOWN[way], column = here.column + ACROSS[way];
            if (inside(row, column) ? map[row][column] == DOOR : !DOOR) {
                if (!PRINTS_ROUTE) return void(std::cout << here.second + 1 << '\n');
                std::string route;
                for (int back; map[here.row][here.column] != PERSON; here.row -= DOWN[back], here.column -= ACROSS[back])
                    route += "UDLR"[back = entered_by[here.row][here.column]];
                std::reverse(route.begin(), route.end());
                return void(std::cout << "YES\n" << route.size() << '\n' << route << '\n');
            }
            if (!inside(row, column) || map[row][column] != FLOOR || here.second + 1 >= ignites[row][column]) continue;
            if (entered_by[row][column] >= 0) continue;
            entered_by[row][column] = way;
            person.push_back({row, column, here.second + 1});
        }
    }
    std::cout << NO_ESCAPE << '\n';
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases = 1;
    if (COUNTED) std::cin >> cases;
    while (cases--) solve();
}
