/*2*/
// The right side of `&&` and `||` runs only if it is needed; that of `&` always does.
class ShortCircuit {
  public static void main(String[] args) {
    Witness w = new Witness();
    boolean no = w.say(1, false) && w.say(2, true);
    boolean yes = !no || w.say(3, true);
    System.out.println(yes & w.say(4, false));
  }
}
class Witness {
  public boolean say(int number, boolean answer) {
    System.out.println(number);
    return answer;
  }
}
