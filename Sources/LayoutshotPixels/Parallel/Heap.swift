import CCodecs
import Foundation
import Synchronization

/// Tunes glibc's allocator for bitmaps. Otherwise a fifth of the drawing of a first picture is spent in page faults.
package enum Heap {
    /// About a screen of rasters at 3x. Memory is taken only when it is written to.
    private static let step: Int = 24 << 20
    private static let isTuned: Atomic<Bool> = .init(false)

    /// This concerns the whole process, so the command calls it and the library does not.
    package static func tune() {
        #if canImport(Glibc)
            // Both thresholds are the highest that glibc would reach by itself.
            mallopt(M_MMAP_THRESHOLD, 32 << 20)
            mallopt(M_TRIM_THRESHOLD, 64 << 20)
            mallopt(M_TOP_PAD, Int32(step))
            isTuned.store(true, ordering: .relaxed)
        #endif
    }

    /// Asks for huge pages where this thread's next allocations will lie. Each thread has a heap of its own.
    static func prepareThread() {
        #if canImport(Glibc)
            guard isTuned.load(ordering: .relaxed), let block = valloc(step) else { return }
            madvise(block, step, MADV_HUGEPAGE)
            free(block)
        #endif
    }
}
