// expect: clean
// The latest second at which each cell may be left, worked back from the safehouse.
package leetcode.hard;

class Solution {
    static final int NEVER = 2_000_000_000;
    int[][] grid;

    List<Pair<Integer, Integer>> beside(Pair<Integer, Integer> cell) {
        int y = cell.getKey(), x = cell.getValue();
        List<Pair<Integer, Integer>> cells = new ArrayList<>();
        for (int[] at : new int[][] {{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}})
            if (at[0] >= 0 && at[1] >= 0 && at[0] < grid.length && at[1] < grid[0].length && grid[at[0]][at[1]] != 2)
                cells.add(new Pair<>(at[0], at[1]));
        return cells;
    }

    public int maximumMinutes(int[][] grid) {
        this.grid = grid;
        Map<Pair<Integer, Integer>, Integer> fire = new HashMap<>(), latest = new HashMap<>();
        for (int y = 0; y < grid.length; y++)
            for (int x = 0; x < grid[0].length; x++)
                if (grid[y][x] == 1) fire.put(new Pair<>(y, x), 0);
        for (Queue<Pair<Integer, Integer>> todo = new ArrayDeque<>(fire.keySet()); !todo.isEmpty(); todo.remove())
            for (Pair<Integer, Integer> next : beside(todo.peek()))
                if (fire.putIfAbsent(next, fire.get(todo.peek()) + 1) == null) todo.add(next);

        Pair<Integer, Integer> goal = new Pair<>(grid.length - 1, grid[0].length - 1);
        latest.put(goal, fire.getOrDefault(goal, NEVER));
        Queue<Pair<Integer, Integer>> best = new PriorityQueue<>(Comparator.comparing(latest::get).reversed());
        for (best.add(goal); !best.isEmpty(); ) {
            Pair<Integer, Integer> cell = best.remove();
            for (Pair<Integer, Integer> next : beside(cell))
                if (latest.putIfAbsent(next, Math.min(latest.get(cell), fire.getOrDefault(next, NEVER)) - 1) == null)
                    best.add(next);
        }
        return Math.max(-1, Math.min(1_000_000_000, latest.getOrDefault(new Pair<>(0, 0), -1)));
    }
}
