import Foundation
import LayoutshotPixels
import Synchronization
import Testing

struct PipelineTests {
    @Test(arguments: [1, 2, 5])
    func deliversInOrderWithABoundedBacklog(jobs: Int) throws {
        let pipeline = Pipeline(jobs: jobs)
        let caller: pthread_t = pthread_self()
        var delivered: [Int] = []
        for number in 0..<40 {
            try pipeline.submit {
                usleep(UInt32(number * 7 % 5 * 200))
                return number
            } then: {
                delivered.append(pthread_self() == caller ? $0 : -1)
            }
            #expect(number + 1 - delivered.count <= 2 * jobs)
        }
        try pipeline.finish()
        #expect(delivered == Array(0..<40))
    }

    @Test func oneThreadWorksInOrderWhileTheCallerGoesOn() throws {
        let pipeline = Pipeline(inOrderWithBacklog: 3)
        let allGiven = DispatchSemaphore(value: 0)
        let worked = Mutex<[Int]>([])
        for number in 0..<3 {
            try pipeline.submit {
                if number == 0 { allGiven.wait() }
                worked.withLock { $0.append(number) }
            } then: {
            }
        }
        #expect(worked.withLock { $0 }.isEmpty)
        allGiven.signal()
        try pipeline.finish()
        #expect(worked.withLock { $0 } == [0, 1, 2])
    }

    @Test func runsJobsAtTheSameTime() throws {
        let pipeline = Pipeline(jobs: 2)
        let signal = DispatchSemaphore(value: 0)
        var wasSignalled: Bool = false
        try pipeline.submit({ signal.wait(timeout: .now() + 60) == .success }, then: { wasSignalled = $0 })
        try pipeline.submit({ signal.signal() }, then: { _ in })
        try pipeline.finish()
        #expect(wasSignalled)
    }

    @Test(arguments: [1, 3])
    func stopsAtTheFirstFailure(jobs: Int) {
        let pipeline = Pipeline(jobs: jobs)
        var delivered: [Int] = []
        #expect(throws: ImageError("4")) {
            for number in 0..<30 {
                try pipeline.submit {
                    if number >= 4 { throw ImageError("\(number)") }
                } then: {
                    delivered.append(number)
                }
            }
            try pipeline.finish()
        }
        #expect(delivered == [0, 1, 2, 3])
    }
}
