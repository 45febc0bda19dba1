#undef main

int main() {
    if (std::getchar() != '[') return 0;
    std::vector<std::vector<int>> grid;
    for (int next; (next = std::getchar()) != EOF;) {
        if (next == '[') grid.emplace_back();
        if (next >= '0' && next <= '2') grid.back().push_back(next - '0');
    }
    // On the heap, as it may hold large arrays. The brackets clear them.
    long long minutes = (new Solution())->maximumMinutes(grid);
    std::cout.flush();
    std::printf("\n%lld\n", minutes);
}
