/*2*/
import static a5.Memory.*;
// Overloads and hidden fields follow static types, so each cast must be the declared type.
class Overloads {
  public static void main(String[] args) {
    Object r1;
    Object r2;
    alloca(0);
    r1 = new Puppy();
    ((Pet)r1).age = 7;
    ((Puppy)r1).age = 1;
    System.out.println(((Pet)r1).age - ((Puppy)r1).age);
    System.out.println(((Puppy)r1).feed(((Pet) r1)));
    System.out.println(((Pet)r1).feed(((Puppy) r1)));
    r2 = 2;
    r2 = ((Integer) r2).floatValue();
    System.out.println(((Pet)r1).feed(((float) r2)));
  }
}
class Pet {
  int age;
  public int feed(Pet other) { Object r1; Object r2; alloca(0); return 1; }
  public int feed(Puppy other) { Object r1; Object r2; alloca(0); return 2; }
  public int feed(float amount) { Object r1; Object r2; alloca(0); return 3; }
}
class Puppy extends Pet {
  int age;
}
