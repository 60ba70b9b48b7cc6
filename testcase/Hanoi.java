/*1*/
// Two values outlive a call and k is 1, so no allocation suits the course's shared Memory.
class Hanoi {
  public static void main(String[] args) {
    System.out.println(new Tower().moves(5));
  }
}
class Tower {
  public int moves(int discs) {
    int total = 0;
    if (discs > 0) {
      int rest = discs - 1;
      int largest = discs - rest;
      int before = this.moves(rest);
      total = this.moves(rest) + before + largest;
    }
    return total;
  }
}
