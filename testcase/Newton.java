/*2*/
// Floats have 32 bits, and print as Java prints them.
class Newton {
  public static void main(String[] args) {
    float x = 2.0f;
    float guess = x;
    for (int round = 0; round < 5; round = round + 1) {
      guess = 0.5f * (guess + x / guess);
      System.out.println(guess);
    }
    System.out.println(guess * 1e10f);
    System.out.println(-guess / 0);
  }
}
