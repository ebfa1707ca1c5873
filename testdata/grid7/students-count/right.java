import java.util.Scanner;

class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static int[][] grid = new int[7][7];

    static int routes(int row, int col) {
        if (row == 6 && col == 6) return 1;
        int count = 0;
        grid[row][col] = 1;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r >= 0 && r < 7 && c >= 0 && c < 7 && grid[r][c] == 0) count += routes(r, c);
        }
        grid[row][col] = 0;
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int[] row : grid) {
            for (int c = 0; c < 7; c++) row[c] = in.nextInt();
        }
        System.out.println(routes(0, 0));
    }
}
