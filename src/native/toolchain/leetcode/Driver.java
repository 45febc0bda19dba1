class LeetCodeDriver {
    public static void main(String[] arguments) throws Exception {
        String array = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
        if (!array.startsWith("[[")) return;
        String[] rows = array.substring(2, array.length() - 2).split("\\],\\[");
        int[][] grid = new int[rows.length][(rows[0].length() + 1) / 2];
        for (int row = 0; row < grid.length; row++)
            for (int column = 0; column < grid[row].length; column++)
                grid[row][column] = rows[row].charAt(2 * column) - '0';
        long minutes = new Solution().maximumMinutes(grid);
        System.out.println();
        System.out.println(minutes);
    }
}
