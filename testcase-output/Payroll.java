/*3*/
import static a5.Memory.*;
// Constructors and `toString` are calls too, and `super(...)` stays first.
public class Payroll {
    public static void main(String[] args) {
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        r1 = new Employee[] {new Employee("Ada", 4000), new Manager("Grace", 5000, 3)};
        r2 = (double) 0;
        for (r3 = 0; ((int) r3) < ((Employee[])r1).length; r3 = ((int) r3) + 1) {
            r2 = ((double) r2) + ((Employee[]) r1)[((int) r3)].pay();
            System.out.println(((Employee[]) r1)[((int) r3)]);
        }
        System.out.println("total: " + ((double) r2));
    }
}

class Employee {
    private final String name;
    protected double salary;

    Employee(String name, double salary) {
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        this.name = name;
        this.salary = salary;
    }

    double pay() {
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        return salary;
    }

    @Override
    public String toString() {
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        return name + " earns " + pay();
    }
}

class Manager extends Employee {
    private double bonus;

    Manager(String name, double salary, int reports) {
        super(name, salary);
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        r1 = (long) (reports * 250);
        bonus = ((long) r1);
    }

    @Override
    double pay() {
        Object r1;
        Object r2;
        Object r3;
        alloca(0);
        return super.pay() + bonus;
    }
}
