/*3*/
// Constructors and `toString` are calls too, and `super(...)` stays first.
public class Payroll {
    public static void main(String[] args) {
        Employee[] staff = {new Employee("Ada", 4000), new Manager("Grace", 5000, 3)};
        double total = 0;
        for (int i = 0; i < staff.length; i++) {
            total += staff[i].pay();
            System.out.println(staff[i]);
        }
        System.out.println("total: " + total);
    }
}

class Employee {
    private final String name;
    protected double salary;

    Employee(String name, double salary) {
        this.name = name;
        this.salary = salary;
    }

    double pay() {
        return salary;
    }

    @Override
    public String toString() {
        return name + " earns " + pay();
    }
}

class Manager extends Employee {
    private double bonus;

    Manager(String name, double salary, int reports) {
        super(name, salary);
        final int PER_REPORT = 250;
        long amount = reports * PER_REPORT;
        bonus = amount;
    }

    @Override
    double pay() {
        return super.pay() + bonus;
    }
}
