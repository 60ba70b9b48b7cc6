/*1*/
import static a5.Memory.*;
// `this`, chained calls and a field that outlives them.
public class Account {
  public static void main(String[] args) {
    Object r1;
    alloca(0);
    r1 = new Ledger().add(120).add(-45);
    System.out.println(((Ledger)r1).balance);
  }
}
class Ledger {
  public Ledger add(int amount) {
    Object r1;
    alloca(1);
    r1 = this;
    store(0,this.balance + amount);
    ((Ledger)r1).balance = ((int) load(0));
    return ((Ledger)r1);
  }

  int balance;
}
