package io.bucketscope.standin;

/** An error reply, in whichever protocol the call used. */
public final class AwsError extends RuntimeException {

    final int status;
    final String code;

    public AwsError(int status, String code, String message) {
        super(message);
        this.status = status;
        this.code = code;
    }
}
