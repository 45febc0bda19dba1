// Accepts any safe route. Usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT
// Status 42 accepts, and 43 rejects.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

@PROBLEM@
const int DOWN[] = {-1, 1, 0, 0}, ACROSS[] = {0, 0, -1, 1};
static std::string feedback;

static void require(bool holds, const char* fault) {
    if (holds) return;
    std::ofstream(feedback + "/judgemessage.txt") << fault << '\n';
    std::exit(43);
}

static void replay(std::ifstream& input, const std::string& route) {
    int height, width, row = 0, column = 0;
    input >> height >> width;
    require(route.size() <= size_t(height) * width, "the route has more moves than the map has cells");
    std::vector<std::string> map(height);
    std::vector<std::pair<int, int>> front, next;
    for (int y = 0; y < height; y++) {
        input >> map[y];
        for (int x = 0; x < width; x++) {
            if (map[y][x] == FIRE) front.push_back({y, x});
            if (map[y][x] == PERSON) row = y, column = x, map[y][x] = FLOOR;
        }
    }
    auto is_floor = [&](int y, int x) { return y >= 0 && y < height && x >= 0 && x < width && map[y][x] == FLOOR; };
    for (char letter : route) {
        for (auto& cell : front)
            for (int way = 0; way < 4; way++) {
                int y = cell.first + DOWN[way], x = cell.second + ACROSS[way];
                if (is_floor(y, x)) map[y][x] = FIRE, next.push_back({y, x});
            }
        front.swap(next);
        next.clear();
        size_t way = std::string("UDLR").find(letter);
        require(way < 4, "a move is not U, D, L or R");
        row += DOWN[way], column += ACROSS[way];
        require(is_floor(row, column), "a move enters a wall, leaves the map, or enters a cell that is not safe");
    }
    require(row == 0 || column == 0 || row == height - 1 || column == width - 1, "the route does not end on the edge");
}

int main(int count, char** arguments) {
    if (count < 4) return 1;
    std::ifstream input(arguments[1]), answer(arguments[2]);
    feedback = arguments[3];
    std::string expected, said, length, route, extra;
    answer >> expected;
    require(std::cin >> said && said == expected, "the first word is wrong");
    if (said != NO_ESCAPE) {
        require(std::cin >> length && (length == "0" || std::cin >> route), "the route is missing");
        require(length == std::to_string(route.size()), "the length is not the route's");
        replay(input, route);
    }
    require(!(std::cin >> extra), "more output follows the answer");
    return 42;
}
