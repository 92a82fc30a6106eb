import Foundation
import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotMotion

/// The figures are from logs of the iOS 26.1 simulator, recorded by the project Vercantez/openuikit.
struct RecordingTests {
    /// A view 852 points high that scrolls by 39,148.
    private func drag(from offset: CGFloat, by distance: Double = 0, velocity: Double) throws -> Trajectory {
        let scene: Scene = Scene.rows(400).with { $0.device = Device(width: 393, height: 852, scale: 3) }
        let scroller = try Scroller(
            scrollView: scene.layOut().scrollView, section: nil, position: ScrollPosition(offset: offset)
        )
        let held: Trajectory = try scroller.drag(by: distance, duration: 0, curve: .linear)
        return try scroller.release(at: held.end, velocity: velocity, rate: .normal)
    }

    private func check(
        _ path: Trajectory, follows samples: [(milliseconds: Double, offset: CGFloat)], within tolerance: CGFloat
    ) {
        for (time, offset) in samples {
            expect(CGFloat(path.offset(at: time / 1000)), near: offset, within: tolerance, "\(time) ms")
        }
    }

    @Test func aFlingDecelerates() throws {
        let path: Trajectory = try drag(from: 5074, velocity: 750)
        check(path, follows: [(110.3, 5147.667), (510.3, 5313.333), (1510.3, 5430), (3000, 5443.333)], within: 0.6)
        expect(CGFloat(path.duration), near: 2.1605, within: 0.017)
    }

    @Test func aFlingBouncesOffTheEnd() throws {
        let path: Trajectory = try drag(from: 39088, velocity: 3125)
        check(path, follows: [(23.8, 39158.333), (107.1, 39248.333), (307.1, 39185.333), (607.1, 39151)], within: 2)
        #expect(path.end == 39148)
    }

    @Test func anOverscrollSpringsBack() throws {
        let path: Trajectory = try drag(from: 0, by: -590, velocity: -625)
        check(path, follows: [(0, -235), (57.3, -152), (207.3, -43), (507.3, -2.667)], within: 2)
        expect(CGFloat(path.duration), near: 0.6908, within: 0.017)
    }

    @Test func theRubberBandStiffens() throws {
        for (travel, overscroll) in [(10, 5.333), (50, 26.667), (590, 235)] as [(Double, CGFloat)] {
            check(try drag(from: 0, by: -travel, velocity: 0), follows: [(0, -overscroll)], within: 0.2)
            check(try drag(from: 39148, by: travel, velocity: 0), follows: [(0, 39148 + overscroll)], within: 0.2)
        }
    }

    @Test func aProgrammaticScrollEases() throws {
        let playback: Playback = try Scene.rows(20).play(.scroll(to: 400))
        #expect(try [0, 8, 16, 18].map { try playback.frame(at: $0).offset } == [0, 165.5, 388, 400])
    }

    @Test func everyCurveRisesFromZeroToOne() {
        for curve in Curve.allCases {
            let values: [Double] = (0...50).map { curve.progress(at: Double($0), of: 50) }
            #expect(values.first == 0 && values.last == 1 && zip(values, values.dropFirst()).allSatisfy(<), "\(curve)")
        }
        // Core Animation's curve at parameter 1/4: x = 3(9/64)0.42 + 3(3/64)0.58 + 1/64, y = 3(3/64) + 1/64.
        expect(CGFloat(Curve.easeInOut.progress(at: 0.274375, of: 1)), near: 0.15625, within: 1e-6)
    }
}
