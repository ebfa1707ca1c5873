import java.util.ArrayDeque;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] steps = {1, 15, -1, -15};
        for (int start = half(in); start > 0; start = half(in)) {
            int end = half(in);
            boolean[] wall = new boolean[15 * 15];
            for (int n = 0; n < 3; n++) {
                int from = half(in) + 16, to = half(in) + 16;
                for (int at = from; at <= to; at += from % 15 == to % 15 ? 15 : 1) {
                    wall[at] = true;
                }
            }
            String[] route = new String[15 * 15];
            route[start] = "";
            ArrayDeque<Integer> todo = new ArrayDeque<>();
            for (Integer at = start; at != null; at = todo.poll()) {
                for (int d = 0; d < 4; d++) {
                    int edge = at + steps[d], next = edge + steps[d];
                    boolean border = edge % 15 % 12 == 1 || edge / 15 % 12 == 1;
                    if (!border && !wall[edge] && route[next] == null) {
                        route[next] = route[at] + "ESWN".charAt(d);
                        todo.add(next);
                    }
                }
            }
            System.out.println(route[end]);
        }
    }

    /** A cell's place on a board of half cells, 15 wide. */
    static int half(Scanner in) {
        return 2 * in.nextInt() + 30 * in.nextInt();
    }
}
