/*4*/
import static a5.Memory.*;
// `to[k++] = from[i++]`: an assignment inside an expression becomes a statement of its own.
public class MergeSort {
    static void merge(int[] from, int[] to, int low, int middle, int high) {
        Object r1;
        Object r2;
        Object r3;
        Object r4;
        alloca(0);
        r1 = low; r2 = middle; r3 = low;
        while (((int) r1) < middle && ((int) r2) < high) {
            if (from[((int) r1)] <= from[((int) r2)]) { to[((int) r3)] = from[((int) r1)]; r3 = ((int) r3) + 1; r1 = ((int) r1) + 1; }
            else { to[((int) r3)] = from[((int) r2)]; r3 = ((int) r3) + 1; r2 = ((int) r2) + 1; }
        }
        while (((int) r1) < middle) { to[((int) r3)] = from[((int) r1)]; r3 = ((int) r3) + 1; r1 = ((int) r1) + 1; }
        while (((int) r2) < high) { to[((int) r3)] = from[((int) r2)]; r3 = ((int) r3) + 1; r2 = ((int) r2) + 1; }
    }

    static void sort(int[] a, int[] spare, int low, int high) {
        Object r1;
        Object r2;
        Object r3;
        Object r4;
        alloca(0);
        if (high - low < 2) return;
        r1 = (low + high) >>> 1;
        sort(a, spare, low, ((int) r1));
        sort(a, spare, ((int) r1), high);
        merge(a, spare, low, ((int) r1), high);
        for (r1 = low; ((int) r1) < high; r1 = ((int) r1) + 1) a[((int) r1)] = spare[((int) r1)];
    }

    public static void main(String[] args) {
        Object r1;
        Object r2;
        Object r3;
        Object r4;
        alloca(0);
        r1 = new int[] {38, 27, 43, 3, 9, 82, 10};
        sort(((int[]) r1), new int[((int[])r1).length], 0, ((int[])r1).length);
        for (r2 = 0; ((int) r2) < ((int[])r1).length; r2 = ((int) r2) + 1) System.out.print(((int[]) r1)[((int) r2)] + (((int) r2) + 1 < ((int[])r1).length ? ", " : "\n"));
    }
}
