/*0*/
import static a5.Memory.*;
// With no register at all, live ranges still share slots.
class AllInMemory {
  public static void main(String[] args) {
    alloca(2);
    store(1,6);
    store(0,7);
    store(0,((int) load(1)) * ((int) load(0)));
    store(0,((int) load(0)) + ((int) load(0)));
    System.out.println(((int)load(0)));
  }
}
