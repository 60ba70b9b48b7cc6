/*2*/
import static a5.Memory.*;
// The right side of `&&` and `||` runs only if it is needed; that of `&` always does.
class ShortCircuit {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = new Witness();
    r2 = ((Witness)r1).say(1, false) && ((Witness)r1).say(2, true);
    r2 = !((boolean) r2) || ((Witness)r1).say(3, true);
    System.out.println(((boolean) r2) & ((Witness)r1).say(4, false));
  }
}
class Witness {
  public boolean say(int number, boolean answer) {
    Object r1;
    Object r2;
    alloca(0);
    System.out.println(number);
    return answer;
  }
}
