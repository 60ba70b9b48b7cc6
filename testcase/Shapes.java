/*2*/
// Overrides: the call can enter either method, so each `alloca` must suit the caller.
class Shapes {
  public static void main(String[] args) {
    Shape shape;
    int side;
    int area;
    int twice;
    int sum;
    int product;
    shape = new Cube();
    side = 4;
    area = shape.area(side);
    twice = area + area;
    sum = twice + area;
    product = twice * area;
    sum = sum + twice;
    sum = sum + product;
    System.out.println(sum);
  }
}
class Shape {
  public int area(int side) {
    int result;
    result = side * side;
    return result;
  }
}
class Cube extends Shape {
  public int area(int side) {
    int faces;
    int result;
    faces = 6;
    result = side * side;
    result = result * faces;
    return result;
  }
}
