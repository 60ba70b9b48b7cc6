/*2*/
import static a5.Memory.*;
// Overrides: the call can enter either method, so each `alloca` must suit the caller.
class Shapes {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = new Cube();
    r2 = 4;
    r1 = ((Shape)r1).area(((int) r2));
    r2 = ((int) r1) + ((int) r1);
    store(0,((int) r2) + ((int) r1));
    r1 = ((int) r2) * ((int) r1);
    r2 = ((int) load(0)) + ((int) r2);
    r1 = ((int) r2) + ((int) r1);
    System.out.println(((int)r1));
  }
}
class Shape {
  public int area(int side) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = side * side;
    return ((int)r1);
  }
}
class Cube extends Shape {
  public int area(int side) {
    Object r1;
    Object r2;
    alloca(1);
    r1 = 6;
    r2 = side * side;
    r1 = ((int) r2) * ((int) r1);
    return ((int)r1);
  }
}
