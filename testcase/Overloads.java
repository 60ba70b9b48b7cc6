/*2*/
// Overloads and hidden fields follow static types, so each cast must be the declared type.
class Overloads {
  public static void main(String[] args) {
    Puppy puppy = new Puppy();
    Pet pet = puppy;
    pet.age = 7;
    puppy.age = 1;
    System.out.println(pet.age - puppy.age);
    System.out.println(puppy.feed(pet));
    System.out.println(pet.feed(puppy));
    float amount = 2;
    System.out.println(pet.feed(amount));
  }
}
class Pet {
  int age;
  public int feed(Pet other) { return 1; }
  public int feed(Puppy other) { return 2; }
  public int feed(float amount) { return 3; }
}
class Puppy extends Pet {
  int age;
}
