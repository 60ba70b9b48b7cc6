package a5;

import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The slots of a friendTJMem program, written by `friendtj runtime`.
 *
 * Each call gets a frame of slots from alloca. A program that starts with CALL_FRAME.begin() says
 * when it leaves a frame. For any other, the depth of the JVM's stack tells which frames belong to
 * calls that have returned, which is much slower.
 */
public final class Memory {
    /** A program that reads this does not compile with a Memory that shares one array. */
    public static final int NEEDS_PER_CALL_MEMORY = 0;

    /** An object, since the course's grammar has no call without a receiver. */
    public static final Memory CALL_FRAME = new Memory();

    private static Frame top = new Frame(null, 0, 0);
    private static boolean marked;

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

    // Each of the next three has over 35 bytes of code, so that the JVM's quick compiler does not
    // inline it. That would swell the caller's stack frame, and a deep recursion would overflow.

    public static void alloca(int size) {
        if (size < 0) {
            throw new NegativeArraySizeException("alloca(" + size + ")");
        }
        if (size != 0) {
            long depth = marked ? 0 : dropReturned(1);
            top = new Frame(top, depth, size);
        }
    }

    public static void store(int slot, Object value) {
        // Counting the stack is needed only if several frames have this slot.
        if (!marked && slot < top.firstOwnSlot) {
            dropReturned(0);
        }
        if (slot >= top.slots.length) {
            throw new ArrayIndexOutOfBoundsException("slot " + slot + " is outside the alloca");
        }
        top.slots[slot] = value;
    }

    public static Object load(int slot) {
        if (!marked && slot < top.firstOwnSlot) {
            dropReturned(0);
        }
        if (slot >= top.slots.length) {
            throw new ArrayIndexOutOfBoundsException("slot " + slot + " is outside the alloca");
        }
        return top.slots[slot];
    }

    /** Promises that each method with slots calls leave once, after its last load and store. */
    public Object begin() {
        marked = true;
        return null;
    }

    public Object leave(Object result) {
        top = top.outer;
        return result;
    }

    public Object leave() {
        return leave(null);
    }

    /** Drops the frames that are deeper than the caller's, less `own`, and gives its depth. */
    private static long dropReturned(int own) {
        long depth = StackWalker.getInstance().walk(new Counter());
        while (top.depth > depth - own) {
            top = top.outer;
        }
        return depth;
    }

    /** Not a lambda, whose first use takes longer than most programs run. */
    private static final class Counter implements Function<Stream<StackWalker.StackFrame>, Long> {
        public Long apply(Stream<StackWalker.StackFrame> calls) {
            return calls.count();
        }
    }
}
