#undef main

int main() {
    std::vector<std::vector<int>> grid;
    for (int next = std::getchar(); next == '['; next = std::getchar()) {
        for (grid.clear(); (next = std::getchar()) != '\n';) {
            if (next == '[') grid.emplace_back();
            if (next >= '0' && next <= '2') grid.back().push_back(next - '0');
        }
        // On the heap, as it may hold large arrays. The brackets clear them.
        std::unique_ptr<Solution> solution(new Solution());
        long long minutes = solution->maximumMinutes(grid);
        std::cout.flush();
        std::printf("\nreturned: %lld\n", minutes);
        std::fflush(stdout);
    }
}
