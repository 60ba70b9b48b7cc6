/*1*/
// The program's own `load` and `r1` must not hide the target's.
class Clashes {
  public static void main(String[] args) {
    System.out.println(new Lorry().load(5));
  }
}
class Lorry {
  public int load(int r1) {
    int front = r1 * 2;
    int back = r1 + 3;
    return front * back;
  }
}
