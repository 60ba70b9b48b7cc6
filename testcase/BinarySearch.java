/*2*/
// Each early `return`, `break` and `continue` is an edge that liveness follows.
public class BinarySearch {
    static int indexOf(int[] sorted, int key) {
        int low = 0, high = sorted.length - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (sorted[middle] == key) return middle;
            if (sorted[middle] < key) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }

    public static void main(String[] args) {
        int[] primes = {2, 3, 5, 7, 11, 13, 17, 19};
        int key = 0;
        do {
            int index = indexOf(primes, ++key);
            if (index < 0) continue;
            if (key > 12) break;
            System.out.println(key + " is at " + index);
        } while (key < 20);
    }
}
