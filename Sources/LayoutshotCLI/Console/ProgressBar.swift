import Foundation
import Synchronization

/// A line on standard error with the share done, the rate and the time left. Any thread may update it.
final class ProgressBar: Sendable {
    /// Returns to the start of the line and clears it.
    static let erasure: String = "\r\u{1B}[K"
    private static let length: Int = 20

    private let unit: String
    private let isVisible: Bool
    private let start: ContinuousClock.Instant = .now
    /// Seconds from the start. A run that ends before the first drawing never shows a bar.
    private let nextDrawing: Mutex<Double> = .init(0.3)

    init(unit: String, isVisible: Bool) {
        self.unit = unit
        self.isVisible = isVisible
    }

    func update(done: Int, of total: Int) {
        guard isVisible else { return }
        let elapsed: Double = (.now - start) / .seconds(1)
        nextDrawing.withLock { next in
            guard elapsed >= next else { return }
            next = elapsed + 0.1
            Console.writeError(Self.erasure + Self.line(done: done, of: total, unit: unit, elapsed: elapsed))
        }
    }

    /// Takes the bar off the screen.
    func finish() {
        if isVisible { Console.writeError(Self.erasure) }
    }

    static func line(done: Int, of total: Int, unit: String, elapsed: Double) -> String {
        let filled: Int = min(length, max(0, length * done / max(total, 1)))
        let bar: String = String(repeating: "█", count: filled) + String(repeating: "░", count: length - filled)
        guard done > 0, elapsed > 0 else { return "\(bar) \(done)/\(total)" }
        let rate: Double = Double(done) / elapsed
        let left = Int((Double(max(total - done, 0)) / rate).rounded(.up))
        let speed = String(format: rate < 10 ? "%.1f" : "%.0f", rate)
        return "\(bar) \(done)/\(total)  \(speed) \(unit)/s  \(left / 60):\(String(format: "%02d", left % 60)) left"
    }
}
