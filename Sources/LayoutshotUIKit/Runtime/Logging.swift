// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The parts of the `os` module that cells log through. Nothing is written, since a log changes no picture.

public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public func appendLiteral(_ literal: String) {}
        public func appendInterpolation(_ value: @autoclosure () -> Any?, privacy: OSLogPrivacy = .auto) {}
    }

    public init(stringLiteral value: String) {}
    public init(stringInterpolation: StringInterpolation) {}
}

public enum OSLogPrivacy: Sendable { case auto, `public`, `private`, sensitive }
public enum OSLogType: Sendable { case `default`, debug, info, error, fault }

public final class OSLog: Sendable {
    public static let `default`: OSLog = .init(subsystem: "", category: "")
    public static let disabled: OSLog = .default

    public init(subsystem: String, category: String) {}
}

public struct Logger: Sendable {
    public init() {}
    public init(_ log: OSLog) {}
    public init(subsystem: String, category: String) {}

    public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
    public func trace(_ message: OSLogMessage) {}
    public func debug(_ message: OSLogMessage) {}
    public func info(_ message: OSLogMessage) {}
    public func notice(_ message: OSLogMessage) {}
    public func warning(_ message: OSLogMessage) {}
    public func error(_ message: OSLogMessage) {}
    public func critical(_ message: OSLogMessage) {}
    public func fault(_ message: OSLogMessage) {}
}

public func os_log(
    _ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: any CVarArg...
) {}
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: any CVarArg...) {}
