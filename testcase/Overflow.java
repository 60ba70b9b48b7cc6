/*2*/
// Ints wrap at 32 bits, and division rounds towards zero.
class Overflow {
  public static void main(String[] args) {
    int largest = 2147483647;
    int smallest = largest + 1;
    int minusSeven = -7;
    System.out.println(smallest);
    System.out.println(smallest / -1);
    System.out.println(largest * largest);
    System.out.println(minusSeven / 2);
    System.out.println(minusSeven % 2);
  }
}
