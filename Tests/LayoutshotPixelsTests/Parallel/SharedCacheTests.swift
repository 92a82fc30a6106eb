import Foundation
import LayoutshotPixels
import Synchronization
import Testing

struct SharedCacheTests {
    @Test func dropsTheLeastRecentlyUsedToStayInBudget() {
        let cache = SharedCache<Int, Int>(budget: 100) { $0 }
        for key in 1...50 {
            for used in [0, key] { _ = cache.value(for: used) { 10 } }
            #expect(cache.size <= 100)
        }
        #expect(cache.expects(0) && cache.expects(50) && !cache.expects(30))
    }

    @Test func makesAValueOnceForManyThreads() throws {
        let cache = SharedCache<Int, Int>(budget: 100) { _ in 1 }
        let count = Mutex<Int>(0)
        DispatchQueue.concurrentPerform(iterations: 8) { _ in
            _ = cache.value(for: 1) {
                usleep(2000)
                count.withLock { $0 += 1 }
                return 7
            }
        }
        #expect(count.withLock { $0 } == 1)
    }

    @Test func triesAgainAfterAFailure() {
        let cache = SharedCache<Int, Int>(budget: 100) { _ in 1 }
        #expect(throws: ImageError.self) { try cache.value(for: 1) { throw ImageError("no") } }
        #expect(cache.value(for: 1) { 7 } == 7)
    }
}
