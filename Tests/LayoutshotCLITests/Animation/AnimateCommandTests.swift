import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct AnimateCommandTests {
    /// Three bands of 100 points on a screen of odd sides, scrolled by 50 points in each of 4 steps.
    private static let bands: String = """
        device: {width: 33, height: 33, scale: 3}
        sections:
          - items: [{tint: "#34c759"}, {tint: "#ff3b30"}, {tint: "#007aff"}]
            layout: {group: {type: vertical, height: 100, subitems: [{}]}}
        templates: {cell: {background: "{tint}"}}
        animations:
          down: {fps: 10, steps: [{scroll: {to: 200, duration: 0.4, curve: linear}}]}
        """
    private static let colors: [Int] = [0x34C759, 0x34C759, 0xFF3B30, 0xFF3B30, 0x007AFF]

    private func probe(_ entries: String, of file: String, in workspace: Workspace) throws -> [String] {
        try workspace.shell("ffprobe -v error -show_entries \(entries) -of default=nw=1:nk=1 \(file)").output
            .split(separator: "\n").map(String.init)
    }

    /// ffmpeg decodes the file, and the colour of each frame says how far it has scrolled.
    @Test(arguments: [
        ("a.gif", 33, 0), ("a.apng", 33, 0), ("a.mp4", 100, 3), ("a.webm", 100, 3), ("f/{index}.png", 99, 0),
    ])
    func eachExportMoves(output: String, width: Int, tolerance: Int) throws {
        let workspace = try Workspace(scene: Self.bands)
        try workspace.succeed("animate scene.yaml -o \(output)")
        let input: String = output.replacingOccurrences(of: "{index}", with: "%04d")
        let decoded: Data = try workspace.shell(
            "ffmpeg -v error -i \(input) -vsync 0 -vf scale=flags=accurate_rnd+full_chroma_int,format=rgb24,crop=1:1:iw-1:ih-1 -f rawvideo -"
        ).outputBytes
        let wanted: [Int] = Self.colors.flatMap { [$0 >> 16, $0 >> 8 & 255, $0 & 255] }
        #expect(
            decoded.count == wanted.count && zip(decoded, wanted).allSatisfy { abs(Int($0) - $1) <= tolerance },
            "\(Array(decoded))")
        #expect(try probe("stream=width", of: input, in: workspace) == [String(width)])
        guard tolerance > 0 else { return }
        let tags: [String] = try probe(
            "stream=pix_fmt,color_range,color_space,color_transfer,color_primaries", of: input, in: workspace)
        #expect(tags == ["yuv420p", "tv", "bt709", "iec61966-2-1", "bt709"])
    }

    @Test(arguments: [(30, 13), (60, 21)])
    func aGIFsDelaysAddUpAndNoneIsTooShortForABrowser(fps: Int, frames: Int) throws {
        let workspace = try Workspace(scene: Self.bands)
        let run: ProgramRun = try workspace.succeed("animate scene.yaml --fps \(fps) -o a.gif")
        let delays: [Int] = try probe("packet=duration", of: "a.gif", in: workspace).compactMap { Int($0) }
        #expect(delays.count == frames && delays.allSatisfy { $0 >= 2 } && delays.dropLast().reduce(0, +) == 40)
        #expect(run.errors.contains("warning: the GIF has 50 frames a second") == (fps > 50))
    }

    @Test func theTraceListsEveryFrame() throws {
        let output: Data = try Workspace(scene: Self.bands).succeed("animate scene.yaml --trace -").outputBytes
        struct Entry: Decodable, Equatable {
            let time: Double
            let offset: Double
            let sectionOffsets: [String: Double]
        }
        let wanted: [Entry] = (0...4).map { (frame: Int) in
            Entry(time: Double(frame) / 10, offset: Double(50 * frame), sectionOffsets: [:])
        }
        #expect(try JSONDecoder().decode([Entry].self, from: output) == wanted)
    }

    @Test(arguments: [
        ("layouts", "switch", [2, 11, 20, 30]), ("rotation", "rotate", [5]), ("carousel", "swipe", [7, 26]),
    ])
    func aFrameAloneHasThePixelsOfTheSequence(fixture: String, animation: String, frames: [Int]) throws {
        let workspace = try Workspace(
            scene: String(contentsOf: Project.fixture("motion/\(fixture)"), encoding: .utf8))
        let command: String = "animate scene.yaml --animation \(animation) --scale 0.5"
        try workspace.succeed("\(command) --jobs 3 -o all/")
        for frame in frames {
            try workspace.succeed("\(command) --jobs 1 --frame \(frame) -o one/")
            let name = String(format: "scene-%04d.png", frame)
            #expect(try workspace.picture("one/\(name)") == workspace.picture("all/\(name)"), "frame \(frame)")
        }
    }

    @Test func aSceneWithNoScriptIsTouredAndEndsAsItRenders() throws {
        let workspace = try Workspace()
        try workspace.succeed("animate scene.yaml --fps 4 -o f/")
        try workspace.succeed("render scene.yaml --offset bottom -o bottom.png")
        let frames: [Bitmap] = try workspace.names(in: "f").map { try workspace.picture("f/\($0)") }
        #expect(try frames.first?.rgb(0, 0) == 0 && frames.last == workspace.picture("bottom.png"))
    }

    @Test func aLoopingTourEndsWhereItBegan() throws {
        let run: ProgramRun = try Workspace().succeed("animate scene.yaml --loop --fps 4 --trace -")
        let frames = try #require(try JSONSerialization.jsonObject(with: run.outputBytes) as? [[String: Any]])
        let offsets: [Int] = frames.compactMap { ($0["offset"] as? NSNumber)?.intValue }
        #expect(offsets.first == 0 && offsets.max() == 300 && offsets.last == 0 && run.errors.isEmpty)
        let own: ProgramRun = try Workspace(scene: Self.bands).succeed("animate scene.yaml --loop --trace -")
        #expect(own.errors.contains("--loop has no effect"))
    }

    @Test func theAppStorePresetHasItsSizeRateAndSilence() throws {
        let workspace = try Workspace(scene: Self.bands)
        let run = try workspace.succeed("animate scene.yaml --device 443x960 --preset app-store -o a.mp4")
        let streams: [String] = try probe(
            "stream=codec_name,width,height,r_frame_rate,channels,level", of: "a.mp4", in: workspace)
        #expect(streams == ["h264", "886", "1920", "40", "30/1", "aac", "2", "0/0"])
        let sound: Data = try workspace.shell("ffmpeg -v error -i a.mp4 -f s16le -").outputBytes
        // 13 frames, to within one packet of 1,024 samples.
        #expect(abs(sound.count / 4 - 13 * 1600) <= 1024 && sound.allSatisfy { $0 == 0 })
        #expect(run.errors.contains("lasts 0.43 s, and the App Store takes previews of 15 to 30 s"))
    }

    @Test func aFilmstripShowsTheFirstFrameAndTheLast() throws {
        let workspace = try Workspace(scene: Self.bands)
        try workspace.succeed("animate scene.yaml --samples 2 -o strip.png")
        let colors = Set<Int>(try workspace.picture("strip.png").pixels.map { Int($0 & 0xFF_FFFF) })
        #expect(colors.intersection(Self.colors) == [0x34C759, 0x007AFF])
    }

    @Test(arguments: [
        ("-o a.avi", "no format of animation"), ("-o a.gif --format mp4", "end it with .mp4"),
        ("-o a.gif --animation dwon", "did you mean 'down'"),
        ("-o a.gif --trace scene.yaml", "would replace the input"), ("-o a.gif --trace ./a.gif", "may be one file"),
        ("-o a.png --frame 5", "no frame 5"), ("-o a.gif --frame 1", "one frame is a PNG"),
        ("--fps 30", "--output is missing"),
        ("-o a.mp4 --device 9000x10", "16384 pixels a side"),
        ("-o a.webp --device 9000x10 --scale 2", "16383 pixels a side"),
        ("-o a.gif --max-size 10", "write 10MB"), ("-o a.gif --max-size 1,5MB", "write 10MB"),
        ("-o f/ --max-size 1MB", "only a GIF"), ("-o a.png --frame 1 --max-size 1MB", "only a GIF"),
        ("-o a.gif --preset app-store", "is an MP4"), ("-o a.mp4 --preset app-store --fps 60", "at most 30"),
        ("-o a.mp4 --preset app-store --scale 2", "the preset decides"),
    ])
    func aMistakeWritesNothing(flags: String, message: String) throws {
        let workspace = try Workspace(scene: Self.bands)
        let run: ProgramRun = try workspace.run("animate scene.yaml \(flags)")
        #expect(run.status == 2 && run.errors.contains(message) && workspace.names() == ["scene.yaml"], "\(run.errors)")
    }
}
