// Holds an input to the statement's exact bytes and limits. Status 42 accepts, and 43 rejects.
#include <cstdio>
#include <cstdlib>

@PROBLEM@
static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule);
    std::exit(43);
}

static long number(long most, int end) {
    long value = 0;
    int next = std::getchar();
    require(next >= '1' && next <= '9', "a number must start with a digit from 1 to 9");
    for (; next >= '0' && next <= '9'; next = std::getchar()) {
        value = value * 10 + (next - '0');
        require(value <= most, "a number is over its limit");
    }
    require(next == end, "a number must be followed by one space or one line end");
    return value;
}

int main() {
    long cells = 0;
    for (long cases = COUNTED ? number(MOST_CASES, '\n') : 1; cases > 0; cases--) {
        long first = number(MOST_SIDE, ' '), second = number(MOST_SIDE, '\n');
        long width = WIDTH_FIRST ? first : second, height = WIDTH_FIRST ? second : first;
        require((cells += width * height) <= MOST_CELLS, "the maps hold too many cells in all");
        long people = 0, doors = 0;
        for (long row = 0; row < height; row++) {
            for (long column = 0; column < width; column++) {
                int cell = std::getchar();
                bool is_door = DOOR && cell == DOOR;
                require(is_door || cell == PERSON || cell == FIRE || cell == WALL || cell == FLOOR, "a row is short, or holds an unknown symbol");
                people += cell == PERSON;
                doors += is_door;
            }
            require(std::getchar() == '\n', "a row must end with LF after its last cell");
        }
        require(people == 1, "a map must have exactly one person");
        require(doors == (DOOR ? 1 : 0), "a map must have exactly one goal");
    }
    require(std::getchar() == EOF, "nothing may follow the last map");
    return 42;
}
