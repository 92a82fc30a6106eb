import Foundation
import Layoutshot
import Testing

struct RecordedScrollTests {
    private struct Trace: Decodable {
        let source: Recording.Source
        /// The view's length, the finger's travel past the edge, and the overscroll.
        let rows: [[Double]]?
        let runs: [Run]?
    }

    /// An animated change of offset.
    private struct Run: Decodable {
        let start: Double
        let end: Double
        let framesAt60Hz: [[Double]]
    }

    /// What follows the lifting of a finger.
    private struct Release: Decodable {
        let viewport: [String: Double]
        let minOffset: Double
        let maxOffset: Double
        let releaseOffset: Double
        let releaseVelocityPtPerMs: Double
        let samplesMsOffset: [[Double]]
        let finalOffset: Double
    }

    @Test func everyTraceIsPresent() throws {
        #expect(try Recording.all(in: "Traces").count == 5)
    }

    @Test(arguments: try Recording.all(in: "Traces")) func scrollingIsWithinTwoPointsOfUIKit(recording: Recording)
        throws
    {
        let trace: Trace = try recording.decode(as: Trace.self)
        #expect(trace.source.isNamed)
        let errors: [Double] =
            try trace.rows?.map(error(ofRubberBand:)) ?? trace.runs?.flatMap(errors(of:))
            ?? errors(of: recording.decode(as: Release.self))
        let worst: Double = try #require(errors.map(abs).max())
        print(recording.testDescription, "is at most", (worst * 100).rounded() / 100, "pt off")
        #expect(worst <= 2)
    }

    private func error(ofRubberBand row: [Double]) throws -> Double {
        try offset(in: play("drag: {by: \(-row[1]), duration: 0}", height: row[0]), atFrame: 0) + row[2]
    }

    private func errors(of run: Run) throws -> [Double] {
        let playback: Playback = try play("scroll: {to: \(run.end)}", from: run.start, scale: 2, fps: 60)
        return try run.framesAt60Hz.map { try offset(in: playback, atFrame: $0[0]) - $0[1] }
    }

    private func errors(of release: Release) throws -> [Double] {
        let height: Double = try #require(release.viewport["height"])
        let start: Double = min(max(release.releaseOffset, release.minOffset), release.maxOffset)
        let overscroll: Double = release.releaseOffset - start
        // The finger travel that the rubber band turns into the recorded overscroll.
        let travel: Double = overscroll / 0.55 / (1 - abs(overscroll) / height)
        let playback: Playback = try play(
            "drag: {by: \(travel), duration: 0, velocity: \(release.releaseVelocityPtPerMs * 1000)}", from: start,
            height: height, maximum: release.maxOffset, scale: #require(release.viewport["scale"]))
        let end: Double = try offset(in: playback, atFrame: Double(playback.frameCount - 1)) - release.finalOffset
        return try release.samplesMsOffset.map {
            try offset(in: playback, atFrame: $0[0] * Double(playback.fps) / 1000) - $0[1]
        } + [end]
    }

    private func play(
        _ step: String, from start: Double = 0, height: Double = 852, maximum: Double = 39148, scale: Double = 3,
        fps: Int = 240
    ) throws -> Playback {
        try Scene(
            parsing: """
                device: {width: 393, height: \(height), scale: \(scale)}
                offset: \(start)
                sections: [{items: 1, layout: {group: {type: vertical, height: \(height + maximum), subitems: [{}]}}}]
                animations: {only: {fps: \(fps), steps: [{\(step)}]}}
                """
        ).play()
    }

    /// Between two frames the offset is interpolated.
    private func offset(in playback: Playback, atFrame position: Double) throws -> Double {
        let index: Int = min(Int(position), playback.frameCount - 1)
        let before = try Double(playback.frame(at: index).offset)
        let after = try Double(playback.frame(at: min(index + 1, playback.frameCount - 1)).offset)
        return before + (after - before) * (position - Double(index))
    }
}
