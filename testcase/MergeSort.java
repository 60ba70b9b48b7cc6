/*4*/
// `to[k++] = from[i++]`: an assignment inside an expression becomes a statement of its own.
public class MergeSort {
    static void merge(int[] from, int[] to, int low, int middle, int high) {
        int i = low, j = middle, k = low;
        while (i < middle && j < high) {
            if (from[i] <= from[j]) to[k++] = from[i++];
            else to[k++] = from[j++];
        }
        while (i < middle) to[k++] = from[i++];
        while (j < high) to[k++] = from[j++];
    }

    static void sort(int[] a, int[] spare, int low, int high) {
        if (high - low < 2) return;
        int middle = (low + high) >>> 1;
        sort(a, spare, low, middle);
        sort(a, spare, middle, high);
        merge(a, spare, low, middle, high);
        for (int i = low; i < high; i++) a[i] = spare[i];
    }

    public static void main(String[] args) {
        int[] a = {38, 27, 43, 3, 9, 82, 10};
        sort(a, new int[a.length], 0, a.length);
        for (int i = 0; i < a.length; i++) System.out.print(a[i] + (i + 1 < a.length ? ", " : "\n"));
    }
}
