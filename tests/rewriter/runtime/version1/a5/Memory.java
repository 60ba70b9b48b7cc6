package a5;

/**
 * The slots of a friendTJMem program, written by `friendtj runtime`.
 *
 * Each call gets a frame of slots from alloca. A program never says that it is done with one, so
 * the depth of the JVM's stack tells which frames belong to calls that have returned.
 */
public final class Memory {
    /** A program that reads this does not compile with a Memory that shares one array. */
    public static final int NEEDS_PER_CALL_MEMORY = 0;

    private static final StackWalker STACK = StackWalker.getInstance();
    private static Frame top = new Frame(null, 0, 0);

    private static final class Frame {
        final Frame outer;
        final long depth;
        final Object[] slots;
        /** No outer frame has a slot with this number or a higher one. */
        final int firstOwnSlot;

        Frame(Frame outer, long depth, int size) {
            this.outer = outer;
            this.depth = depth;
            slots = new Object[size];
            firstOwnSlot = outer == null ? 0 : Math.max(outer.firstOwnSlot, outer.slots.length);
        }
    }

    private Memory() {}

    public static void alloca(int size) {
        if (size != 0) {
            long depth = depth();
            dropDeeperThan(depth - 1);
            top = new Frame(top, depth, size);
        }
    }

    public static void store(int slot, Object value) {
        // Counting the stack is slow, and needed only if several frames have this slot.
        if (slot < top.firstOwnSlot) {
            dropDeeperThan(depth());
        }
        top.slots[slot] = value;
    }

    public static Object load(int slot) {
        if (slot < top.firstOwnSlot) {
            dropDeeperThan(depth());
        }
        return top.slots[slot];
    }

    private static void dropDeeperThan(long depth) {
        while (top.depth > depth) {
            top = top.outer;
        }
    }

    private static long depth() {
        return STACK.walk(calls -> calls.count());
    }
}
