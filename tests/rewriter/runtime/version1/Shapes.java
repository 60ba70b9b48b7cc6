/*1*/
import static a5.Memory.*;
// Overrides: the call can enter either method, so each `alloca` must suit the caller.
class Shapes {
  public static void main(String[] args) {
    Object r1;
    alloca(2);
    store(0,new Cube());
    r1 = 4;
    r1 = ((Shape)load(0)).area(((int) r1));
    store(0,((int) r1) + ((int) r1));
    store(1,((int) load(0)) + ((int) r1));
    r1 = ((int) load(0)) * ((int) r1);
    store(0,((int) load(1)) + ((int) load(0)));
    r1 = ((int) load(0)) + ((int) r1);
    System.out.println(((int)r1));
  }
}
class Shape {
  public int area(int side) {
    Object r1;
    alloca(2);
    r1 = side * side;
    return ((int)r1);
  }
}
class Cube extends Shape {
  public int area(int side) {
    Object r1;
    alloca(2);
    store(0,6);
    r1 = side * side;
    r1 = ((int) r1) * ((int) load(0));
    return ((int)r1);
  }
}
