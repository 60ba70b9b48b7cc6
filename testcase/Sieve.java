/*3*/
// A local array, in nested loops.
class Sieve {
  public static void main(String[] args) {
    int[] crossed = new int[50];
    int found = 0;
    for (int n = 2; n < crossed.length; n = n + 1) {
      if (crossed[n] == 0) {
        found = found + 1;
        for (int multiple = n * n; multiple < crossed.length; multiple = multiple + n)
          crossed[multiple] = 1;
      }
    }
    System.out.println(found);
  }
}
