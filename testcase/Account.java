/*1*/
// `this`, chained calls and a field that outlives them.
public class Account {
  public static void main(String[] args) {
    Ledger ledger = new Ledger().add(120).add(-45);
    System.out.println(ledger.balance);
  }
}
class Ledger {
  public Ledger add(int amount) {
    Ledger self = this;
    int after = this.balance + amount;
    self.balance = after;
    return self;
  }

  int balance;
}
