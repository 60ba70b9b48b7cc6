/*2*/
import static a5.Memory.*;
// Each early `return`, `break` and `continue` is an edge that liveness follows.
public class BinarySearch {
    static int indexOf(int[] sorted, int key) {
        Object r1;
        Object r2;
        alloca(1);
        store(0,0); r1 = sorted.length - 1;
        while (((int) load(0)) <= ((int) r1)) {
            r2 = (((int) load(0)) + ((int) r1)) / 2;
            if (sorted[((int) r2)] == key) return ((int)r2);
            if (sorted[((int) r2)] < key) store(0,((int) r2) + 1);
            else r1 = ((int) r2) - 1;
        }
        return -1;
    }

    public static void main(String[] args) {
        Object r1;
        Object r2;
        alloca(1);
        r1 = new int[] {2, 3, 5, 7, 11, 13, 17, 19};
        r2 = 0;
        do {
            r2 = ((int) r2) + 1;
            store(0,indexOf(((int[]) r1), ((int) r2)));
            if (((int) load(0)) < 0) continue;
            if (((int) r2) > 12) break;
            System.out.println(((int) r2) + " is at " + ((int) load(0)));
        } while (((int) r2) < 20);
    }
}
