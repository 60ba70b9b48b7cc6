/*2*/
import static a5.Memory.*;
// A linked list: objects, fields and `null`.
class Chain {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    store(0,null);
    for (r2 = 1; ((int) r2) <= 5; r2 = ((int) r2) + 1) {
      r1 = new Link();
      ((Link)r1).value = ((int) r2) * ((int) r2);
      ((Link)r1).next = ((Link) load(0));
      store(0,((Link) r1));
    }
    r2 = 0;
    for (r1 = ((Link) load(0)); ((Link) r1) != null; r1 = ((Link)r1).next) r2 = ((int) r2) + ((Link)r1).value;
    System.out.println(((int)r2));
  }
}
class Link {
  int value;
  Link next;
}
