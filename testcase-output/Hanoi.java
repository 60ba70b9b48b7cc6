/*1*/
import static a5.Memory.*;
// Two values outlive a call and k is 1, so no allocation suits the course's shared Memory.
class Hanoi {
  public static void main(String[] args) {
    Object r1;
    alloca(0);
    r1 = NEEDS_PER_CALL_MEMORY; // needs the Memory class from `friendtj runtime`
    r1 = CALL_FRAME.begin();
    System.out.println(new Tower().moves(5));
  }
}
class Tower {
  public int moves(int discs) {
    Object r1;
    alloca(2);
    r1 = 0;
    if (discs > 0) {
      r1 = discs - 1;
      store(1,discs - ((int) r1));
      store(0,this.moves(((int) r1)));
      r1 = this.moves(((int) r1)) + ((int) load(0)) + ((int) load(1));
    }
    return ((int) CALL_FRAME.leave(((int)r1)));
  }
}
