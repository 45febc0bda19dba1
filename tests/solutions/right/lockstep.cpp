// expect: clean
// Fire never enters a cell that the person has reached.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
char board[1001][1001];
int width, height;
queue<pair<int, int>> flames, person;

bool outside(int y, int x) { return y < 0 || x < 0 || y >= height || x >= width; }

int race() {
    for (int second = 1; !person.empty(); second++) {
        for (int n = flames.size(); n--; flames.pop())
            for (int d = 0; d < 4; d++) {
                int y = flames.front().first + dy[d], x = flames.front().second + dx[d];
                if (!outside(y, x) && board[y][x] == '.') board[y][x] = '*', flames.push({y, x});
            }
        for (int n = person.size(); n--; person.pop())
            for (int d = 0; d < 4; d++) {
                int y = person.front().first + dy[d], x = person.front().second + dx[d];
                if (outside(y, x)) return second;
                if (board[y][x] == '.') board[y][x] = '@', person.push({y, x});
            }
    }
    return 0;
}

int main() {
    int cases;
    for (cin >> cases; cases--;) {
        cin >> width >> height;
        flames = {}, person = {};
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                cin >> board[y][x];
                if (board[y][x] == '*') flames.push({y, x});
                if (board[y][x] == '@') person.push({y, x});
            }
        int answer = race();
        cout << (answer ? to_string(answer) : "IMPOSSIBLE") << '\n';
    }
}
